"""Builds libfanorona with CMake, and puts it inside the Python package."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py
from wheel.bdist_wheel import bdist_wheel

ROOT = Path(__file__).parent
SCRATCH = ROOT / "build" / "python"


def compile_library() -> Path:
    options = ["-DCMAKE_BUILD_TYPE=Release", "-DFANORONA_LIBRARY_ONLY=ON"]
    folder = SCRATCH / "library"
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, *options], check=True)
    subprocess.run(["cmake", "--build", folder, f"-j{os.cpu_count() or 1}"], check=True)
    return folder / "libfanorona.so"


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        library = os.environ.get("FANORONA_LIBRARY") or compile_library()
        shutil.copy(library, Path(self.build_lib, "fanorona", "libfanorona.so"))
        if licence := os.environ.get("FANORONA_LINKED_LICENCE"):
            shutil.copy(licence, Path(self.build_lib, "fanorona"))


class NativeDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


class WheelForAnyPython(bdist_wheel):
    """The library is loaded with ctypes, so it depends on the platform alone."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


SCRATCH.mkdir(parents=True, exist_ok=True)
setup(
    version=re.findall(r"project\(\w+ VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    distclass=NativeDistribution,
    cmdclass={"build_py": BuildWithLibrary, "bdist_wheel": WheelForAnyPython},
    options={"build": {"build_base": "build/python"}, "egg_info": {"egg_base": "build/python"}},
)
