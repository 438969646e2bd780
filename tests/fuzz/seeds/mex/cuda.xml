<?xml version="1.0" encoding="UTF-8" ?>
<!-- comment -->
<config Name="nvcc" Version='1'>
  <vars CMDLINE1="$CC -c $FLAGS &quot;$SRC&quot; && x" CC="$ROOT/nvcc" FLAGS="&#45;O &amp; $FLAGS"/>
  <locationFinder>
    <ROOT><and><or><envVarExists name="HOME"/><hklmExists path="a" name="b"/></or><dirExists name="$$"/>
    <fileExists name="$$/x"/><cmdReturns name="uname"/></and></ROOT>
  </locationFinder>
  <env PATH="$ROOT;$PATH"/>
</config>
@@ /home/a b/x
@@ uname
x86_64
@@ arguments
-f
options
-DA=b c
-lm
-outdir
out
CFLAGS=$CFLAGS -g
