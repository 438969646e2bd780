# A CMake project with retired targets, a device link and a static library, for the cmake-* cases.

# write_project FIRST_LINES
write_project() {
    write_kernel k
    write_main k
    cat > CMakeLists.txt << END
cmake_minimum_required(VERSION 3.19)
$1
set(CMAKE_CUDA_ARCHITECTURES 35)
project(app C CUDA)
add_library(k STATIC k.cu)
set_target_properties(k PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)
add_executable(app main.c)
target_link_libraries(app k cutil)
END
}

# builds_plainly CMAKE FOLDER [STEPS]: without nvwrap in front and without its cache; and only once.
builds_plainly() {
    rm -rf "$XDG_CACHE_HOME"
    "$1" --build "$2"
    test "$("$2/app")" = 7
    "$1" --build "$2" > again
    fails grep -E "${3:-Building|Linking}" again
    "$1" "$2"
    "$1" --build "$2" > again
    fails grep Building again
}

export XDG_CACHE_HOME="$PWD/cache"
