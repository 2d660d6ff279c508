package designed

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/format"
)

// resting is a source whose draws are spread out, so that what is shown before the first round does not look like a win.
type resting struct{ draws int }

func (r *resting) IntN(n int) int {
	r.draws++
	return (n/3 + (r.draws-1)*(n/3+1)) % n
}

// across is how many items go in a row.
func across(items int) string {
	if items <= 4 {
		return strconv.Itoa(items)
	}
	return strconv.Itoa(min(int(math.Ceil(math.Sqrt(2*float64(items)))), 16))
}

// faceColour returns the CSS class that colours a face. A face that is named after a colour gets that colour.
func faceColour(source *custom.Source, face *custom.Face) string {
	named := map[string]string{
		"gold": "prize-0", "yellow": "prize-0", "red": "prize-1", "blue": "prize-2", "white": "prize-3",
		"green": "prize-4", "purple": "prize-5", "orange": "prize-6", "brown": "prize-6", "black": "blank",
	}
	if class, found := named[strings.ToLower(face.Name)]; found {
		return class
	}
	first := slices.IndexFunc(source.Faces, func(f custom.Face) bool { return strings.EqualFold(f.Name, face.Name) })
	return "prize-" + strconv.Itoa(first%7)
}

// fitted returns a name that is short enough to draw, and a font size at which it fits a width.
func fitted(name string, width, largest int) (text, size string) {
	text = format.Shorten(name, 10)
	return text, strconv.Itoa(min(largest, 8*width/(5*utf8.RuneCountInString(text))))
}

// shortRank is a card's rank as it is printed in its corner.
func shortRank(rank string) string {
	if rank[0] >= 'a' {
		return strings.ToUpper(rank[:1])
	}
	return rank
}

// suitShapes are outlines about 20 units wide, centred on the origin.
var suitShapes = map[string]string{
	"diamonds": "M0-11 8 0 0 11-8 0Z",
	"hearts":   "M0 10C-16-2-7-14 0-5 7-14 16-2 0 10Z",
	"spades":   "M0-11C16 1 7 10 1 4L4 11H-4L-1 4C-7 10-16 1 0-11Z",
	"clubs":    "M-2-1A5 5 0 1 1 2-1A5 5 0 1 1 1 4L4 11H-4L-1 4A5 5 0 1 1-2-1Z",
}

// wheelID is the id of the drawing of one of a game's wheels.
func wheelID(game *custom.Experiment, source *custom.Source) string {
	return "wheel-" + game.Digest()[:6] + strconv.Itoa(slices.Index(game.Sources(), source))
}

// wheelSlices returns the slices of a wheel.
func wheelSlices(source *custom.Source) (parts []Slice) {
	for i := range source.Faces {
		face := &source.Faces[i]
		parts = append(parts, Slice{Cases: face.Count, Label: face.Name, Colour: faceColour(source, face)})
	}
	return parts
}

// neighbour returns the face that is a number of stops along a reel from an item.
func neighbour(source *custom.Source, item, stops int) *custom.Face {
	return &source.Faces[source.FaceOf(((item+stops)%source.Items+source.Items)%source.Items)]
}
