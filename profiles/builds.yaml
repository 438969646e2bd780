# Repairs to a build as a whole, made under `nvwrap PROGRAM`.
rules:
  - id: sdk-makefile
    explains: ["common/common.mk", "findcudalib.mk"]
    why: the makefile includes a part of the old CUDA SDK, which toolkits no longer ship
    fix: Run the build as `nvwrap make`, which supplies a stand-in
