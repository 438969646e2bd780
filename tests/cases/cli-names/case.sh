# Symptom: none; nvwrap is reached through links, twice over, and through a script that calls it again.
# Right result: each way builds once, with the real tool.
. ./tools.sh
write_kernel seven
write_main seven
mkdir links script
for name in nvcc gcc g++; do ln -s "$W" links/$name; done
printf '#!/bin/sh\nexec "%s" "$@"\n' "$W" > script/nvcc
chmod +x script/nvcc
PATH=$PWD/links:$PATH
nvcc -arch=sm_30 -c seven.cu 2> err
test "$(grep -c 'nvwrap: .*\[target-retired\]' err)" = 1
$W "$W" g++ main.c seven.o -o app
test "$(./app)" = 7
rm seven.o
$W "$PWD/links/nvcc" -arch=sm_30 -c seven.cu
rm seven.o
PATH=$PWD/script:$PATH timeout 100 $W -c seven.cu
test -e seven.o
$W | grep Usage
$W version | grep '^nvwrap [0-9]'
