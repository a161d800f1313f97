// Leaves two branches: faster has a ten-thousandth of the work, and main is the working tree. The problem is new since both.
def git = { String... words ->
  def process = (['git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'] + words.toList()).execute(null, basedir)
  assert process.waitFor() == 0 : process.err.text
}
def work = new File(basedir, 'src/main/java/example/Work.java')
def today = work.text
git('init', '-q', '-b', 'main')
work.text = today.replace('1_000_000', '100')
git('add', 'pom.xml', 'src/main', 'src/test/java/example/WorkBenchmark.java')
git('commit', '-q', '-m', 'Faster')
git('branch', 'faster')
work.text = today
git('commit', '-q', '-a', '-m', 'Slower')
true
