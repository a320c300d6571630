#!/bin/sh
self=$(readlink -f "$0")
exec "${self%/*}/bin/qtcards" -m qtcards "$@"
