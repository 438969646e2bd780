cmake_minimum_required(VERSION 3.18)
project(sum CUDA)
add_executable(sum sum.cu)
