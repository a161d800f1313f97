@echo off
rem Starts Bakeoff. JAVA_HOME chooses the JDK, and JAVA_OPTS adds arguments to this JVM alone.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "QUIET="
if "%~1"=="compare" set "QUIET=-XX:TieredStopAtLevel=1"
"%JAVA%" %QUIET% %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.bakeoff.app.internal.Main %*
exit /b %ERRORLEVEL%
