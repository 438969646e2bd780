<?xml version="1.0" encoding="UTF-8" ?>
<config Name="nvcc" ShortName="nvcc" Language="CUDA" Version="7.5" Location="$NVCC">
    <vars
        CMDLINE1="$CXX -c $DEFINES $INCLUDE $NVCCFLAGS $CXXFLAGS $OPTIM $SRC -o $OBJ"
        CMDLINE2="$LDXX $LDFLAGS $LINKOPTIM $LINKEXPORT $OBJS $LINKLIBS -o $EXE"
        CMDLINE3="rm -f $OBJ"
        CXX="$NVCC"
        DEFINES="--compiler-options=-D_GNU_SOURCE,-DMATLAB_MEX_FILE"
        NVCCFLAGS="-gencode=arch=compute_30,code=\&quot;sm_30,compute_30\&quot; $NVCC_FLAGS"
        CXXFLAGS="--compiler-options=-ansi,-fexceptions,-fPIC,-pthread"
        CXXOPTIMFLAGS="-O -DNDEBUG"
        INCLUDE="-I&quot;$MATLABROOT/extern/include&quot;"
        LDXX="$GCC"
        LDFLAGS="-shared -pthread -Wl,--no-undefined"
        LINKEXPORT="-Wl,--version-script,&quot;$MATLABROOT/extern/lib/$ARCH/mexFunction.map&quot;"
        LINKLIBS="-L&quot;$MATLABROOT/bin/$ARCH&quot; -lmx -lmex -lmat -lmwgpu -L&quot;$CUDA_LIBS&quot; -lcudart"
        LDEXT=".mexa64" />
    <locationFinder>
        <NVCC>
            <and>
                <cmdReturns name="which nvcc" />
                <cmdReturns name="$$/nvcc --version | grep 'release 7.5' > /dev/null && echo $$/nvcc" />
            </and>
        </NVCC>
        <GCC><cmdReturns name="which g++" /></GCC>
        <CUDA_LIBS><dirExists name="/usr/local/cuda-7.5/lib64" /></CUDA_LIBS>
    </locationFinder>
</config>
