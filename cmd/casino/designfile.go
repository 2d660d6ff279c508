package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrun-casino/casino/games"
)

const (
	// customGame is the game whose --rules may name a file.
	customGame     = "custom"
	maxDesignBytes = 64_000
)

// readDesign returns the rules that --rules stands for at a custom game: the name of one of the examples, or else the
// text of a file, which may be UTF-8, or UTF-16 with a byte-order mark.
func readDesign(typed string, examples []string) (string, error) {
	if name := games.Normalize(typed); name == "" || slices.Contains(examples, name) {
		return name, nil
	}
	file, err := os.Open(typed)
	if errors.Is(err, fs.ErrNotExist) {
		return "", games.Refuse("rules",
			"There is no file or example named %q. Give the path of a game's JSON file, or one of these examples: %s.",
			typed, strings.Join(examples, ", "))
	}
	if err != nil {
		return "", games.Refuse("rules", "The game's file cannot be opened: %v.", err)
	}
	defer file.Close()
	limited := &io.LimitedReader{R: file, N: maxDesignBytes + 1}
	text, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	switch {
	case err != nil:
		return "", games.Refuse("rules", "The game's file cannot be read: %v.", err)
	case limited.N == 0:
		return "", games.Refuse("rules", "%q is larger than 64 kB, so it is not a game's JSON file.", typed)
	case games.Normalize(string(text)) == "":
		return "", games.Refuse("rules", "%q is empty. Save the game from the designer again.", typed)
	}
	return string(text), nil
}
