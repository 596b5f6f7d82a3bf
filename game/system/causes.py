"""Turns the operating system's errors into words that can be translated."""

import errno

from ..text import Message

_COMMON = {
    errno.EACCES: Message("permission denied"),
    errno.EPERM: Message("permission denied"),
    errno.ENOENT: Message("no such file or folder"),
    errno.EISDIR: Message("it is a folder"),
    errno.ENOTDIR: Message("a file is in the way of a folder"),
    errno.EEXIST: Message("a file is in the way of a folder"),
    errno.ENOSPC: Message("the disk is full"),
    errno.EROFS: Message("the disk is read-only"),
    errno.EIO: Message("the disk failed"),
}


def system_words(error: OSError) -> str:
    """Return the system's own words for an error. Those for a common fault can be translated."""
    return _translatable(error, error.strerror or str(error))


def cause_of(error: OSError) -> str:
    """Return the cause of an error, worded to end a sentence, as in "the disk failed"."""
    words = error.strerror or str(error)
    if isinstance(words, Message):
        return words
    if not words:
        return _COMMON[errno.EIO]
    return _translatable(error, words[0].lower() + words[1:].rstrip("."))


def _translatable(error: OSError, english: str) -> str:
    """Return the English words, with a translation attached if the error is a common one."""
    return _COMMON[error.errno].worded(english) if error.errno in _COMMON else english
