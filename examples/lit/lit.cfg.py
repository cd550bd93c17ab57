import os

import lit.formats

config.name = "placement"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
# lit's scratch files go to the current folder, and not beside the tests.
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.abspath("lit-output")
# Debian puts the version in the names of LLVM's tools.
config.substitutions.append((r"\bFileCheck\b", "FileCheck-22"))
