{
  "variables": {
    # Our own builds turn warnings into errors. A user's newer compiler must not lose the addon.
    "strict%": "false",
    "warnings": ["-Wall", "-Wextra", "-Wshadow", "-Wconversion"],
  },
  "targets": [
    {
      "target_name": "crestline",
      "sources": [
        "src/binding/addon.cc",
        "src/binding/background.cc",
        "src/kernels/dense_density.cc",
        "src/kernels/dense_search.cc",
        "src/kernels/density.cc",
        "src/kernels/job.cc",
        "src/kernels/knapsack.cc",
        "src/kernels/layer.cc",
        "src/kernels/nearest_denser.cc",
        "src/kernels/nth_cosine.cc",
        "src/kernels/rows.cc",
        "src/kernels/tally.cc",
        "src/kernels/vectors.cc",
        "src/kernels/words.cc",
        "src/simd/avx2.cc",
        "src/simd/avx512.cc",
        "src/simd/instruction_set.cc",
        "src/simd/neon.cc",
        "src/simd/portable.cc",
        "src/simd/tile.cc",
      ],
      # install.mjs puts a copy of node-addon-api beside this file.
      "include_dirs": ["src", "addon-api"],
      "defines": [
        "NAPI_VERSION=8",
        "NAPI_CPP_EXCEPTIONS",
        "NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS",
        "NOMINMAX",
      ],
      "cflags_cc!": ["-fno-exceptions"],
      "cflags!": ["-fno-omit-frame-pointer"],
      "cflags": ["-O3", "-fno-math-errno", "-fvisibility=hidden"],
      "ldflags": ["-s"],
      "xcode_settings": {
        "GCC_ENABLE_CPP_EXCEPTIONS": "YES",
        "GCC_SYMBOLS_PRIVATE_EXTERN": "YES",
        "MACOSX_DEPLOYMENT_TARGET": "11.0",
      },
      "msvs_settings": {"VCCLCompilerTool": {"ExceptionHandling": 1}},
      "conditions": [
        ["strict=='true'", {"cflags": ["<@(warnings)", "-Werror", "-isystem", "../addon-api"]}],
      ],
    },
  ],
}
