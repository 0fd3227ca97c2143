### Keeping games, backing them up and importing them.

shelf-unreachable = That game is in this browser’s spare storage, which is not answering. Close any other tabs of Table Read, and reload.
save-misfiled = It is damaged: it is stored in another game’s place.
card-unreadable = It is a character from a phone, and is either damaged or from a newer Table Read.
