"""Folders that really refuse a write."""

import ctypes
import os
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

_CAPABILITIES_V3, _OVERRIDE_PERMISSIONS = 0x20080522, 1 << 1


@contextmanager
def _bound_by_permissions():
    """Root writes anywhere by one Linux capability, which this lays down for a while."""
    if os.geteuid():
        yield
        return
    libc, header, sets = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_OVERRIDE_PERMISSIONS
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert libc.capset(header, sets) == 0


@contextmanager
def protected(*paths):
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        with _bound_by_permissions():
            for path in paths:
                with pytest.raises(PermissionError):
                    (path / "probe" if path.is_dir() else path).open("ab")
            yield
    finally:
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


@contextmanager
def size_limit(size):
    """Let no file be written at or past that byte."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "golf.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


UNWRITABLE = {
    "read-only folder and files": lambda folder: protected(folder, *folder.iterdir()),
    "read-only folder": protected,
    "read-only files": lambda folder: protected(*folder.iterdir()),
    "no room": lambda _: size_limit(0),
    "room for part of a journal": lambda _: size_limit(6_000),
}
