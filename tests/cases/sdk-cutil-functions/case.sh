# Symptom: fatal error: cutil.h: No such file or directory, in C and in C++; then the same calls with only a header.
# Right result: options, timers, files, images and comparisons work; a timer is one timer in every file.
$W gcc -std=c89 -pedantic -Wall -Wextra -Werror -c stop.c
$W g++ -Wall -Wextra -Werror -c main.cpp
g++ main.o stop.o -o inline
mkdir data
./inline --count=3 -count=12 --scale=2.5 --name=a=b --bad=12x --bare positional
# The SDK's own header declares the functions and leaves them to a library.
$W g++ -Iheader-only main.cpp stop.o -Lgone -lcutil_x86_64 -o linked
./linked --count=3 -count=12 --scale=2.5 --name=a=b --bad=12x --bare positional
