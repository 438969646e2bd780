@echo off
rem comment
set MATLAB=C:\Program Files\M
set "INCLUDE=%MATLAB%\include;%INCLUDE%"
set COMPFLAGS=-c -Xcompiler "/MD /O2" ^
 %HOME% 100%%
if exist x set A=%~dp0
set POSTLINK_CMDS=del "%OUTDIR%a.map"
@@ arguments
-f
options
-DA=b c
-lm
-outdir
out
CFLAGS=$CFLAGS -g
