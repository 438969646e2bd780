# Symptom: with a retired target in the project, CMake's checks all fail, or all pass.
# Right result: each check hears the truth about its own subject.
$W cmake -B build
test "$(cat build/answers)" = "[1] [] [] [] [1] []"
