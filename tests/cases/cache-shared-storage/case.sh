# Symptom: none; two members of a team, with caches and checkouts of their own, share a Redis server.
# Right result: the second gets the first one's object, unless a header differs.
. ./caches.sh
use_cache ccache
start_redis
export NVWRAP_GPU=none

# member NAME HITS VALUE
member() (
    mkdir "$1" && cd "$1"
    printf '#include "value.h"\nconst char *value = VALUE;\n__global__ void fill(int *v) { *v = 1; }\n' > k.cu
    echo "#define VALUE \"$3\"" > value.h
    export XDG_CACHE_HOME="$PWD/facts" CCACHE_DIR="$PWD/ccache" SCCACHE_DIR="$PWD/sccache"
    [ "$NVWRAP_CACHE" = ccache ] || sccache --start-server
    hits "$2" $W -c k.cu
    [ "$NVWRAP_CACHE" = ccache ] || sccache --stop-server
    grep -q "$3" k.o
)

export CCACHE_REMOTE_STORAGE="redis+unix:${redis:?}"
member first 0 value-one
member second 1 value-one
member third 0 value-two

# Debian's sccache 0.4 is built without Redis.
sccache --version | grep -v ' 0\.[0-7]\.' || exit 0
use_cache sccache
export SCCACHE_REDIS_ENDPOINT="unix://localhost$redis"
member fourth 0 value-one
member fifth 1 value-one
