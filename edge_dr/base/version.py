"""The release. The build reads it from here, since package metadata is slow to import and absent when frozen."""

VERSION = "0.2.0"
