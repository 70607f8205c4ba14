"""The `zlib` interface: ISA-L's where it is installed, as it is several times faster."""

__all__ = ["zlib"]

try:
    from isal import isal_zlib as zlib
except ImportError:
    import zlib  # type: ignore[no-redef]
