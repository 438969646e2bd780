cmake_minimum_required(VERSION 3.18)
project(bench CXX CUDA)
add_executable(program part1.cu part2.cu part3.cu main.cpp)
