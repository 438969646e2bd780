# Stands in for the file that each CUDA 5.5 and 6.0 sample's Makefile includes to learn about the machine.
OSUPPER := LINUX
OSLOWER := linux
OS_SIZE := 64
OS_ARCH := $(shell uname -m)
DARWIN :=
GCC ?= g++
CUDA_PATH ?= $(patsubst %/bin/nvcc,%,$(shell command -v nvcc))
NVCC ?= nvcc -ccbin $(GCC)
# The folder of a libcuda to link with. Samples that use the driver build nothing when it is empty.
CUDALIB ?= $(firstword $(wildcard $(addprefix $(CUDA_PATH)/,lib64/stubs lib/stubs)))
CUDALINK ?= $(addprefix -L,$(CUDALIB))
