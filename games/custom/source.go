package custom

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
)

// A Source is a die, coin, wheel, reel, bag or deck that has been checked.
type Source struct {
	From  string
	Times int
	Faces []Face // in the order in which their items are counted. A wheel, reel or bag may list a face twice
	Items int    // the sum of the faces' counts
	// RunsOut is true if an item that has been drawn is not put back until the round is over.
	RunsOut bool
}

// A Face is one result that a source can give.
type Face struct {
	Name  string // as it is shown
	Count int
	// Rank and Suit are set only for a card.
	Rank, Suit string

	value    int
	hasValue bool
	names    []string // the lower-case names that it answers to, with its own first
	// The rest are filled in for one game. They let a test be applied without comparing any text.
	likeness  int              // equal for faces that are alike
	countedBy uint32           // bit n is set if prize n counts this face
	fitsOrder [MaxDraws]uint32 // for each draw, bit n is set if prize n's order allows this face there
}

// FaceOf returns the index in Faces of an item. Items are numbered from 0, through the faces in order.
func (s *Source) FaceOf(item int) int {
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
	face := Face{Name: name, Count: count, names: []string{games.Normalize(name)}}
	value, err := games.Range{Min: -maxFaceValue, Max: maxFaceValue}.Parse(name)
	face.value, face.hasValue = value, err == nil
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

func cards() (deck []Face) {
	for _, suit := range Suits() {
		colour := "black"
		if suit == "diamonds" || suit == "hearts" {
			colour = "red"
		}
		for i, rank := range Ranks() {
			name := rank + " of " + suit
			card := Face{Name: name, Count: 1, Rank: rank, Suit: suit, value: i + 1, hasValue: true}
			card.names = []string{name, rank, suit, colour}
			if card.value > 10 {
				card.names = append(card.names, "picture")
			}
			deck = append(deck, card)
		}
	}
	return deck
}

// NewSource checks the draw at an index of a design. It also returns the draw in its standard form.
func NewSource(d Draw, index int) (_ *Source, standard Draw, err error) {
	kinds := games.Choice{Name: "thing to draw from", Options: []string{Die, Coin, Deck, Bag, Wheel, Reel}}
	d.From, err = kinds.Parse(d.From)
	if err != nil {
		return nil, d, refusalIn("Draw", index, "from", err)
	}
	s := &Source{From: d.From, RunsOut: d.CanRunOut() && !d.Replace}
	s.Times, err = games.Range{Name: "number of draws", Min: 1, Max: MaxDraws}.Parse(string(cmp.Or(d.Times, "1")))
	if err != nil {
		return nil, d, refusalIn("Draw", index, "times", err)
	}
	standard = Draw{From: d.From, Replace: d.CanRunOut() && d.Replace}
	if s.Times > 1 {
		standard.Times = numberOf(s.Times)
	}
	switch {
	case d.Sides != "" && d.From != Die:
		err = refusalIn("Draw", index, "from", games.Refuse("", "Only a die has sides. Leave them out."))
	case len(d.Faces) > 0 && !d.HasFaceList():
		err = refusalIn(
			"Draw",
			index,
			"from",
			games.Refuse("", "A %s has its own faces. Use a wheel or a bag for yours.", d.From),
		)
	case d.From == Coin:
		s.Faces = plainFaces("heads", "tails")
	case d.From == Deck:
		s.Faces = cards()
	case d.From == Die:
		s.Faces, err = dieFaces(d.Sides, index)
		if len(s.Faces) != usualSides {
			standard.Sides = numberOf(len(s.Faces))
		}
	default:
		s.Faces, err = listedFaces(d, index)
	}
	if err != nil {
		return nil, d, err
	}
	for _, face := range s.Faces {
		s.Items += face.Count
		if d.HasFaceList() {
			standard.Faces = append(standard.Faces, FaceCount{Face: Text(face.Name), Count: numberOf(face.Count)})
		}
	}
	if s.RunsOut && s.Times > s.Items {
		return nil, d, refusalIn("Draw", index, "times", games.Refuse(
			"",
			"The bag holds only %d, so %d cannot be drawn from it. Draw fewer, or put each one back.",
			s.Items,
			s.Times,
		))
	}
	return s, standard, nil
}

// plainFaces returns one of each of some faces, whose names are known to be valid.
func plainFaces(names ...string) []Face {
	faces := make([]Face, len(names))
	for i, name := range names {
		faces[i], _ = newFace(name, 1)
	}
	return faces
}

const usualSides = 6

func dieFaces(typedSides Number, index int) ([]Face, error) {
	sides, err := games.Range{
		Name: "number of sides",
		Min:  2,
		Max:  100,
	}.Parse(
		string(cmp.Or(typedSides, numberOf(usualSides))),
	)
	if err != nil {
		return nil, refusalIn("Draw", index, "sides", err)
	}
	names := make([]string, sides)
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return plainFaces(names...), nil
}

func (g *Game) addDraws(draws []Draw) error {
	if len(draws) == 0 {
		return games.Refuse("draws", "The game has no draws yet. Add one, such as a die or a coin.")
	}
	sequences := big.NewInt(1)
	for i, draw := range draws {
		source, standard, err := NewSource(draw, i)
		if err != nil {
			return err
		}
		g.sources = append(g.sources, source)
		g.sourceOfDraw = append(g.sourceOfDraw, slices.Repeat([]*Source{source}, source.Times)...)
		g.design.Draws = append(g.design.Draws, standard)
		if len(g.sourceOfDraw) > MaxDraws {
			return refusalIn("Draw", i, "times", games.Refuse("",
				"That makes %d draws in all, and the limit is %d. Draw fewer times.", len(g.sourceOfDraw), MaxDraws))
		}
		sequences.Mul(sequences, source.sequences())
	}
	if sequences.Cmp(big.NewInt(MaxSequences)) > 0 {
		return games.Refuse("draws", "These draws can come out in %s different ways, and the limit is %s. "+
			"Draw fewer times, or use fewer different faces. For cards, a bag of only the ranks or the suits may do.",
			humanize.BigComma(sequences), humanize.Comma(MaxSequences))
	}
	g.sequences = int(sequences.Int64())
	return nil
}

// sequences counts the different sequences of faces that a source can give, without listing them.
func (s *Source) sequences() *big.Int {
	// ways[n] is the number of sequences of length n that use only the faces seen so far.
	ways := make([]*big.Int, s.Times+1)
	for n := range ways {
		ways[n] = new(big.Int)
	}
	ways[0].SetInt64(1)
	for _, face := range s.DistinctFaces() {
		for n := s.Times; n > 0; n-- {
			for uses := 1; uses <= n && (!s.RunsOut || uses <= face.Count); uses++ {
				places := new(big.Int).Binomial(int64(n), int64(uses))
				ways[n].Add(ways[n], places.Mul(places, ways[n-uses]))
			}
		}
	}
	return ways[s.Times]
}
