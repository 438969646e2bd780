# Right result: nvmex.m builds from Octave's prompt, with spaces and quotes in every path, and the result can be called at once.
. ./matlab.sh
prefix="$PWD/it's here"
mkdir -p "$prefix/bin" 'my src' 'my inc'
cp "$W" "$prefix/bin"
cp -r "$(dirname "$W")/../share" "$prefix"
write_gateway 'my src/probe'
echo '#define WORD found' > 'my inc/word.h'
sed -i '1i #include "word.h"' 'my src/probe.cu'
echo 'syntax error' > broken.c
FOLDER=$prefix/share/nvwrap/matlab in_octave "addpath(getenv('FOLDER'));
    nvmex('my src/probe.cu', {'-I\"my', 'inc\"'}, 'NVCCFLAGS=\"\$NVCCFLAGS -DEXTRA=WORD\"', '-DUNUSED=\$(touch run)');
    [n, api] = probe(); assert(n, 7); assert(api, 'api found');
    assert(nvmex('broken.c') ~= 0);
    fail('nvmex broken.c', 'nvmex failed')"
test ! -e run
