package custom

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
)

// The designs that come with the site are numbered in the order in which they are listed. Stored rounds refer to one by
// its name, so neither its name nor its rules may ever change. The experiments are also the ready lessons.
//
//go:embed examples/*.json experiments/*.json
var exampleFiles embed.FS

// A shelf is one folder of those designs.
type shelf struct{ folder, noun, invitation string }

var (
	gameShelf       = shelf{"examples", "game", "You can also design a game of your own."}
	experimentShelf = shelf{"experiments", "experiment", "You can also make an experiment of your own."}
)

// Examples lists the names of the games that come with the site. The first is the default.
func Examples() []string { return gameShelf.names() }

// Experiments lists the names of the experiments that come with the site, in teaching order.
func Experiments() []string { return experimentShelf.names() }

func (s shelf) names() (names []string) {
	files, _ := exampleFiles.ReadDir(s.folder) // embedded files cannot fail to be read
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name()[len("01-"):], ".json"))
	}
	return names
}

func (s shelf) find(typed string) (Design, error) {
	names := s.names()
	name, err := games.Choice{Field: "rules", Name: s.noun, Options: names}.Parse(typed)
	if err != nil {
		return Design{}, games.Refuse("rules", "%v %s", err, s.invitation)
	}
	text, err := exampleFiles.ReadFile(fmt.Sprintf("%s/%02d-%s.json", s.folder, 1+slices.Index(names, name), name))
	if err != nil { // its file has the wrong number
		return Design{}, err
	}
	return read(string(text), s)
}
