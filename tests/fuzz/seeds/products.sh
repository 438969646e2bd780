#!/bin/sh
# Writes a cubin into the working folder, if ptxas is installed.
command -v ptxas > /dev/null || exit 0
printf '.version 8.0\n.target sm_80\n.address_size 64\n.visible .entry k() { ret; }\n' > k.ptx
ptxas -arch=sm_80 -split-compile 2 k.ptx -o k.cubin || ptxas -arch=sm_80 k.ptx -o k.cubin
