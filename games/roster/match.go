package roster

import (
	"cmp"
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/longrun-casino/casino/games/lessons"
)

// plainLetters has the letters whose stroke or ligature Unicode does not count as an accent.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "'", "", "’", "")

// wordsOf returns a text's words without their case, their accents or any punctuation.
func wordsOf(text string) []string {
	const firstAccent, lastAccent = 0x300, 0x36f // other marks are the vowels of their scripts
	text = strings.Map(func(r rune) rune {
		if firstAccent <= r && r <= lastAccent {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text)))
	return strings.FieldsFunc(plainLetters.Replace(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
}

// keyOf ignores case, accents and spacing.
func keyOf(text string) string { return strings.Join(wordsOf(text), "") }

// keysOf lists the keys of a name, in each order that its words might be typed in. An ID has only its own order.
func keysOf(text string) []string {
	words := wordsOf(text)
	if strings.ContainsAny(text, "@0123456789") || len(words) < 2 {
		return []string{strings.Join(words, "")}
	}
	keys := []string{strings.Join(slices.Sorted(slices.Values(words)), "")}
	for first := range words {
		keys = append(keys, strings.Join(slices.Concat(words[first:], words[:first]), ""))
	}
	return keys
}

// A Matcher finds students by what was typed. It goes out of date when its class changes.
type Matcher struct {
	class    *Class
	byKey    map[string][]int // indexes of students
	byID     map[string][]int
	byNumber map[int]int
	found    map[string][]int // by typed text, because students type the same in every room
}

// NewMatcher indexes the roster.
func (c *Class) NewMatcher() Matcher {
	m := Matcher{c, map[string][]int{}, map[string][]int{}, map[int]int{}, map[string][]int{}}
	for at := range c.Students {
		m.index(at)
	}
	return m
}

func (m Matcher) index(at int) {
	s := m.class.Students[at]
	m.byNumber[s.Number] = at
	for _, key := range append(keysOf(s.Name), s.Aliases...) {
		m.byKey[key] = append(m.byKey[key], at)
	}
	for _, id := range s.IDs {
		key := keyOf(id)
		m.byKey[key], m.byID[key] = append(m.byKey[key], at), append(m.byID[key], at)
	}
	delete(m.byKey, "")
	delete(m.byID, "")
	clear(m.found)
}

func (m Matcher) find(typed string) []int {
	found, isKnown := m.found[typed]
	if !isKnown {
		for _, key := range keysOf(typed) {
			found = append(found, m.byKey[key]...)
		}
		slices.Sort(found)
		found = slices.Compact(found)
		m.found[typed] = found
	}
	return found
}

// pair returns the index of the student that each row of a new list is about, or -1. IDs are matched before any name.
func (m Matcher) pair(list []Student) []int {
	pairs, taken := slices.Repeat([]int{-1}, len(list)), map[int]bool{}
	for _, candidates := range []func(Student) []int{m.withIDOf, m.withNameOf} {
		for row, listed := range list {
			for _, at := range candidates(listed) {
				if pairs[row] < 0 && !taken[at] {
					pairs[row], taken[at] = at, true
				}
			}
		}
	}
	return pairs
}

func (m Matcher) withIDOf(listed Student) (found []int) {
	for column, id := range listed.IDs {
		for _, at := range m.byID[keyOf(id)] {
			ids := m.class.Students[at].IDs
			if column < len(ids) && keyOf(ids[column]) == keyOf(id) || slices.Contains(m.find(listed.Name), at) {
				found = append(found, at)
			}
		}
	}
	return found
}

// withNameOf passes over a namesake to whom the same kind of list gave other IDs.
func (m Matcher) withNameOf(listed Student) []int {
	return slices.DeleteFunc(slices.Clone(m.find(listed.Name)), func(at int) bool {
		s := m.class.Students[at]
		return strings.Join(s.IDs, "") != "" && strings.Join(listed.IDs, "") != "" &&
			s.Has(slices.Collect(maps.Keys(listed.Cells)))
	})
}

// A Doubt is a seat that the teacher must settle.
type Doubt struct {
	Room         string
	Seat         lessons.Seat
	Why          string
	Candidates   []Student // those whom the typed text matches
	IsSecondSeat bool
}

// A Register says whose a room's seats are.
type Register struct {
	SeatOf map[int]int // by the index of a student, the index of their seat
	Doubts []Doubt
}

// onDevice is the alias for a text that means a student only when it is typed in one browser.
func onDevice(seat lessons.Seat) string {
	return keyOf(seat.RealName) + "@" + hex.EncodeToString(seat.Browser[:])
}

// Candidates returns the indexes of the students whom a seat's typed text may mean.
func (m Matcher) Candidates(room lessons.Room, seat lessons.Seat) []int {
	found := m.find(seat.RealName)
	if len(found) < 2 {
		return found
	}
	// A newcomer with the same name does not take away the seats of earlier rooms.
	isNewer := func(at int) bool { return m.class.Students[at].Since > room.Opened }
	if own := m.byKey[onDevice(seat)]; len(own) == 1 {
		return own
	} else if older := slices.DeleteFunc(slices.Clone(found), isNewer); len(older) == 1 {
		return older
	}
	return found
}

// IsOf reports whether a seat is a student's, or has a name on it that can only be theirs.
func (m Matcher) IsOf(number int, room lessons.Room, seat lessons.Seat) bool {
	if owner := m.class.Settled[room.Code][seat.Number]; owner > 0 {
		return owner == number
	}
	return slices.Equal(m.Candidates(room, seat), []int{m.byNumber[number]})
}

// MayBeOf reports whether a seat that has not been settled could be a student's or a namesake's.
func (m Matcher) MayBeOf(number int, room lessons.Room, seat lessons.Seat) bool {
	found := m.Candidates(room, seat)
	return m.class.Settled[room.Code][seat.Number] == 0 && len(found) > 1 && slices.Contains(found, m.byNumber[number])
}

// Register matches a room's students. The teacher's decisions come first, and then the seats in their order.
func (m Matcher) Register(room lessons.Class) Register {
	r, settled := Register{SeatOf: map[int]int{}}, m.class.Settled[room.Code]
	take := func(at, seat int) bool {
		_, isTaken := r.SeatOf[at]
		if !isTaken {
			r.SeatOf[at] = seat
		}
		return !isTaken
	}
	isPlaced := make([]bool, len(room.Students))
	for i := range room.Students {
		s := &room.Students[i]
		at, isKnown := m.byNumber[settled[s.Number]]
		isPlaced[i] = s.Simulated || s.IsUnnamed || settled[s.Number] == Nobody || isKnown && take(at, i)
	}
	for i := range room.Students {
		if isPlaced[i] {
			continue
		}
		doubt := Doubt{Room: room.Code, Seat: room.Students[i].Seat}
		found := m.Candidates(room.Room, doubt.Seat)
		switch {
		case len(found) == 1 && take(found[0], i):
			continue
		case doubt.Seat.RealName == "":
			doubt.Why = "joined with no name"
		case len(found) == 0:
			doubt.Why = "matches nobody"
		case len(found) == 1:
			doubt.Why, doubt.IsSecondSeat = "matches a student who already has a seat", true
		default:
			doubt.Why = "matches more than one student"
		}
		for _, at := range found {
			doubt.Candidates = append(doubt.Candidates, m.class.Students[at])
		}
		r.Doubts = append(r.Doubts, doubt)
	}
	return r
}

// Fill adds each new name in a room to a class that began empty, and reports whether there was any.
func (m Matcher) Fill(room lessons.Class) (grew bool) {
	for i := 0; m.class.Fills && i < len(room.Students); i++ {
		s := &room.Students[i]
		if m.class.Settled[room.Code][s.Number] != 0 || keyOf(s.RealName) == "" || len(m.find(s.RealName)) > 0 {
			continue
		}
		if _, full := m.class.Add(Student{Name: s.RealName}, room.Opened); full == nil {
			m.index(len(m.class.Students) - 1)
			grew = true
		}
	}
	return grew
}

// Settle gives a seat to a student, or to [Nobody]. Any other seat that they had in the room is left out. What was typed
// then means that student in later rooms too.
func (c *Class) Settle(room lessons.Class, seat lessons.Seat, number int) error {
	if c.Settled == nil {
		c.Settled = map[string]map[int]int{}
	}
	if c.Settled[room.Code] == nil {
		c.Settled[room.Code] = map[int]int{}
	}
	if earlier, unsettled := c.Student(c.Settled[room.Code][seat.Number]); unsettled == nil { // it was a mistake
		isLearned := func(alias string) bool { return alias == keyOf(seat.RealName) || alias == onDevice(seat) }
		earlier.Aliases = slices.DeleteFunc(earlier.Aliases, isLearned)
	}
	if number != Nobody {
		s, err := c.Student(number)
		if err != nil {
			return err
		}
		m := c.NewMatcher()
		if before, hadSeat := m.Register(room).SeatOf[m.byNumber[number]]; hadSeat {
			c.Settled[room.Code][room.Students[before].Number] = Nobody
		}
		if found := m.find(seat.RealName); len(found) == 0 {
			s.learn(seat.RealName)
		} else if len(found) > 1 && !slices.Contains(s.Aliases, onDevice(seat)) {
			s.Aliases = append(s.Aliases, onDevice(seat))
		}
	}
	c.Settled[room.Code][seat.Number] = number
	return nil
}

// Missing lists the students who have no seat in a room.
func (c *Class) Missing(r Register) (missing []Student) {
	for at, s := range c.Students {
		if _, isSeated := r.SeatOf[at]; !isSeated {
			missing = append(missing, s)
		}
	}
	return missing
}

// Likeliest returns the doubt's candidates, or else the few missing students whose names are most like what was typed.
func (d Doubt) Likeliest(missing []Student) []Student {
	const most = 3
	if len(d.Candidates) > 0 {
		return d.Candidates
	}
	typed, likeness := []rune(keyOf(d.Seat.RealName)), map[int]int{}
	for _, s := range missing {
		key := keyOf(s.Name + s.ID())
		for i := 1; i < len(typed); i++ {
			if strings.Contains(key, string(typed[i-1:i+1])) {
				likeness[s.Number]++
			}
		}
	}
	likeliestFirst := func(a, b Student) int { return cmp.Compare(likeness[b.Number], likeness[a.Number]) }
	missing = slices.SortedStableFunc(slices.Values(missing), likeliestFirst)
	return missing[:min(len(missing), most)]
}
