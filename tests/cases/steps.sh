# Helpers for the cases about nvcc's steps.

# A jobserver with tokens to spare, so that steps overlap however busy the machine is.
lend_tokens() {
    mkfifo "$PWD/tokens"
    exec 9<> tokens
    printf %s "$1" >&9
    export MAKEFLAGS="-j --jobserver-auth=fifo:$PWD/tokens" XDG_CACHE_HOME="$PWD/cache"
}

# What differs between two runs of nvcc itself: the names of temporary files, and the ids that it makes from them.
mask() { LC_ALL=C sed -E 's#(/[^ "]*/)?tmpxft_[0-9a-f]{8}_[0-9a-f]{8}#TEMP#g; s#/tmp/cc[A-Za-z0-9]{6}#TEMP#g; /Compile time/d'; }

describe() {
    echo "file $1"
    case $1 in
    *.o | *.a | *.so | *program | *a.out)
        objdump -drt "$1" | mask
        for section in ${SECTIONS-.nv_fatbin __nv_relfatbin} .nvFatBinSegment .rodata .data .eh_frame; do
            readelf -x $section "$1" 2> /dev/null | mask | cksum
        done
        readelf -SW "$1" | grep -o ' \.[a-z][^ ]*' || :
        ;;
    *) mask < "$1" ;;
    esac
}

# outcome COMPILER ARGUMENT...: the status, messages and files that come of a command in a fresh copy of sources/.
outcome() (
    { set +x; } 2> /dev/null
    rm -rf work
    cp -rp sources work
    cd work || exit
    status=0
    "$@" > ../stdout 2> ../stderr || status=$?
    echo "status $status"
    mask < ../stdout
    echo stderr
    mask < ../stderr
    find . -type f | sort | while read -r file; do cmp -s "$file" "../sources/$file" || describe "$file"; done
)

# same ARGUMENT...: nvwrap and nvcc make the same of a command.
same() {
    outcome nvcc "$@" > expected
    outcome $W "$@" > actual
    diff expected actual
}
