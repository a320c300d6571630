"""The four suit signs, 100 units high and centred on the origin."""

from artwork.paths import symmetric

SIGNS = {
    "club": symmetric(
        "M0-50C13-50 22.5-40.5 22.5-28.5C22.5-21 19-15.5 14-10C18-12.5 22-14 27-14"
        "C39-14 48.5-4 48.5 9C48.5 22 39 32 26.5 32C16 32 8.5 26 3.5 17C4 32 9 42 19 47.5V50H0"
    ),
    "diamond": symmetric("M0-50Q17-23 40 0Q17 23 0 50"),
    "heart": symmetric("M0-26C3-40 12-48 24-48C38-48 47-37 47-22C47 5 16 22 0 50"),
    "spade": symmetric(
        "M0-50C13-28 45-14 45 11C45 24 36 33 24.5 33C15 33 8 28 3.5 20C4 33 9 42 19 47.5V50H0"
    ),
}
