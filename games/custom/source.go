package custom

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// A Source is a die, coin, wheel, reel, bag or deck that has been checked.
type Source struct {
	From  string
	Times int
	Faces []Face // in the order in which their items are counted. A wheel, reel or bag may list a face twice
	Items int    // the sum of the faces' counts
	// RunsOut is true if an item that has been drawn is not put back until the round is over.
	RunsOut bool

	urn   *counting.Urn
	named map[string][]*Face // by plain name
}

// A Face is one result that a source can give.
type Face struct {
	counting.Face
	Name   string // as it is shown
	Source *Source
	first  int // the number of its first item
	// Rank and Suit are set only for a card.
	Rank, Suit string

	hasValue bool
	names    []string // the lower-case names that it answers to, with its own first
}

// FirstItem is the number of the first item in the face's source that has it.
func (f *Face) FirstItem() int {
	item, _ := freeItem(nil, f.Source.named[f.names[0]])
	return item
}

// Tags lists the other names that the face answers to.
func (f *Face) Tags() []string { return f.names[1:] }

func (f *Face) hasNameOf(other *Face) bool { return f.names[0] == other.names[0] }

// FaceOf returns the index in Faces of an item. Items are numbered from 0, through the faces in order.
func (s *Source) FaceOf(item int) int {
	if s.Items == len(s.Faces) {
		return min(item, s.Items-1)
	}
	for i := range s.Faces {
		item -= s.Faces[i].Count
		if item < 0 {
			return i
		}
	}
	return len(s.Faces) - 1
}

// DistinctFaces is Faces with any face that is listed twice merged into its first place.
func (s *Source) DistinctFaces() (distinct []Face) {
	if s.From == Die || s.From == Deck {
		return s.Faces
	}
	for _, face := range s.Faces {
		if at := slices.IndexFunc(distinct, func(f Face) bool { return f.names[0] == face.names[0] }); at >= 0 {
			distinct[at].Count += face.Count
		} else {
			distinct = append(distinct, face)
		}
	}
	return distinct
}

const maxFaceValue = 1_000_000

func newFace(name string, count int) (Face, error) {
	face := Face{Name: name, Face: counting.Face{Count: count}, names: []string{games.Normalize(name)}}
	value, err := games.Range{Min: -maxFaceValue, Max: maxFaceValue}.Parse(name)
	face.Value, face.hasValue = value, err == nil
	digits := strings.TrimLeft(face.names[0], "+-")
	if tooLarge := err != nil && (value != 0 || digits != "" && strings.Trim(digits, "0123456789") == ""); tooLarge {
		return face, games.Refuse("", "The face %s is past the limit. A face’s value is at most %s.",
			games.Quote(name), humanize.Comma(maxFaceValue))
	}
	return face, nil
}

// Ranks lists a deck's ranks in order.
func Ranks() []string { return strings.Fields("ace 2 3 4 5 6 7 8 9 10 jack queen king") }

// Suits lists a deck's suits in order.
func Suits() []string { return strings.Fields("clubs diamonds hearts spades") }

var deck = sync.OnceValue(cards)

func cards() (deck []Face) {
	for _, suit := range Suits() {
		colour := "black"
		if suit == "diamonds" || suit == "hearts" {
			colour = "red"
		}
		for i, rank := range Ranks() {
			name := rank + " of " + suit
			card := plainFace(name)
			card.Rank, card.Suit, card.Value, card.hasValue = rank, suit, i+1, true
			card.names = []string{name, rank, suit, colour}
			if card.Value > 10 {
				card.names = append(card.names, "picture")
			}
			deck = append(deck, card)
		}
	}
	return deck
}

// NewSource checks one draw, by itself.
func NewSource(d Draw) (*Source, error) {
	source, _, err := newSource(d, place{})
	return source, err
}

// A place is where a draw stands in a design: in words, and as an index among all the draws and cases.
type place struct {
	words string
	index int
}

func (p place) refuse(field string, err error) error {
	return games.Refuse(fmt.Sprintf("%s-%d", field, p.index+1), "%s: %v", p.words, err)
}

// newSource also returns the draw in its standard form.
func newSource(d Draw, at place) (_ *Source, standard Draw, err error) {
	kinds := games.Choice{Name: "thing to draw from", Options: []string{Die, Coin, Deck, Bag, Wheel, Reel}}
	if d.From, err = kinds.Parse(d.From); err != nil {
		return nil, d, at.refuse("from", err)
	}
	s := &Source{From: d.From, RunsOut: d.CanRunOut() && !d.Replace}
	s.Times, err = games.Range{Name: "number of draws", Min: 1, Max: MaxDraws}.Parse(string(cmp.Or(d.Times, "1")))
	if err != nil {
		return nil, d, at.refuse("times", err)
	}
	standard = Draw{From: d.From, Replace: d.CanRunOut() && d.Replace}
	if s.Times > 1 {
		standard.Times = numberOf(s.Times)
	}
	switch {
	case d.Sides != "" && d.From != Die:
		err = at.refuse("from", games.Refuse("", "Only a die has sides. Leave them out."))
	case len(d.Faces) > 0 && !d.HasFaceList() || len(d.Cases) > 0:
		err = at.refuse("from", games.Refuse("", "A %s has its own faces. Use a wheel or a bag for yours.", d.From))
	case d.From == Coin:
		s.Faces = []Face{plainFace("heads"), plainFace("tails")}
	case d.From == Deck:
		s.Faces = slices.Clone(deck())
	case d.From == Die:
		if s.Faces, err = dieFaces(d.Sides); err != nil {
			err = at.refuse("sides", err)
		} else if len(s.Faces) != usualSides {
			standard.Sides = numberOf(len(s.Faces))
		}
	default:
		s.Faces, standard.Faces, err = listedFaces(d, at)
	}
	if err != nil {
		return nil, d, err
	}
	for _, face := range s.Faces {
		s.Items += face.Count
	}
	if s.RunsOut && s.Times > s.Items {
		const reason = "The %s holds only %d, so %d cannot be drawn from it. Draw fewer, or put each one back."
		return nil, d, at.refuse("times", games.Refuse("", reason, s.From, s.Items, s.Times))
	}
	return s, standard, nil
}

// plainFace returns one of a face whose name is known to be valid, and in lower case.
func plainFace(name string) Face {
	return Face{Name: name, Face: counting.Face{Count: 1}, names: []string{name}}
}

func dieFaces(typedSides Number) ([]Face, error) {
	allowed := games.Range{Name: "number of sides", Min: 2, Max: MaxSides}
	sides, err := allowed.Parse(string(cmp.Or(typedSides, numberOf(usualSides))))
	if err != nil {
		return nil, err
	}
	faces := make([]Face, sides)
	for i := range faces {
		faces[i] = plainFace(strconv.Itoa(i + 1))
		faces[i].Value, faces[i].hasValue = i+1, true
	}
	return faces, nil
}

const usualSides = 6

// sequences is at least the number of different sequences of faces that a source can give.
func (s *Source) sequences() float64 {
	faces := s.DistinctFaces()
	if !s.RunsOut {
		return math.Pow(float64(len(faces)), float64(s.Times))
	}
	ways := make([]float64, s.Times+1) // by length, using only the faces seen so far
	ways[0] = 1
	for _, face := range faces {
		for n := s.Times; n > 0; n-- {
			for uses, places := 1, float64(n); uses <= min(n, face.Count); uses++ {
				ways[n] += places * ways[n-uses]
				places *= float64(n-uses) / float64(uses+1)
			}
		}
	}
	return math.Floor(ways[s.Times])
}
