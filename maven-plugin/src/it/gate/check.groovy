def log = new File(basedir, 'build.log').text.replaceAll(/\s*\R\[\w+\] */, ' ')
assert log.contains('doubling: 1 strategy passed the cross-check')
assert log.contains('loaded the same classes') == false
assert log.contains('NOT COMPARED: 1 of 2 rows')
assert log.contains('Regression: a slowdown of more than 100% is shown in 1 of 1 comparison')
assert new File(basedir, 'target/bakeoff/report.html').text.contains('regressed')
