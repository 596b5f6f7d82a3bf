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


def cause_of(error: OSError) -> str:
    """Return the cause of an error, worded to end a sentence, as in "the disk failed".

    A common cause can be translated. Any other is in the system's own words.
    """
    words = error.strerror or str(error)
    if isinstance(words, Message):
        return words
    if error.errno in _COMMON or not words:
        return _COMMON.get(error.errno or 0, _COMMON[errno.EIO])
    return words[0].lower() + words[1:].rstrip(".")
