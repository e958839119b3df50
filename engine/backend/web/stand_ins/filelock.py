"""A page has its files to itself. `page/storage.js` keeps two tabs apart."""

import contextlib


def FileLock(path: object, timeout: float) -> contextlib.AbstractContextManager[None]:
    return contextlib.nullcontext()
