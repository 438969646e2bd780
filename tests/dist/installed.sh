# shellcheck shell=sh

# works PREFIX: the installation there has its version and man page, and builds the demo that came with it.
works() {
    test "$("$1/bin/nvwrap" version)" = "nvwrap $VERSION"
    MANPATH=$1/share/man man --warnings nvwrap 2> warnings | grep NVWRAP_GPU
    test ! -s warnings
    "$1/bin/nvwrap" help target-retired | grep -F "$(readlink -f "$1")/share/nvwrap/profiles"
    "$1/share/doc/nvwrap/demo/show" "$1/bin/nvwrap" > shown
    grep 'nvcc fatal' shown
    grep 'CPU: 62500 of 1000000' shown
}
