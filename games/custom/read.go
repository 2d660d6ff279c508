package custom

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrun-casino/casino/games"
)

// MaxFileBytes limits a design that has not been checked yet. It leaves room for a file with plenty of spaces.
const MaxFileBytes = 64 << 10

// ReadFile reads a saved design, which may be UTF-8, or UTF-16 with a byte-order mark. It is otherwise like
// [ReadDesign].
func ReadFile(file io.Reader) (Design, error) {
	limited := &io.LimitedReader{R: file, N: MaxFileBytes + 1}
	text, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	switch text = bytes.TrimSpace(text); {
	case err != nil:
		return Design{}, games.Refuse("rules", "The file cannot be read: %v.", err)
	case limited.N == 0:
		const reason = "That file is larger than 64 kB, so it is not a saved game or experiment."
		return Design{}, games.Refuse("rules", reason)
	case len(text) == 0:
		return Design{}, games.Refuse("rules", "That file is empty. Save it from the editor again.")
	case text[0] != '{':
		const reason = "That file is not a saved game or experiment. Choose one that ends in .json."
		return Design{}, games.Refuse("rules", reason)
	}
	return ReadDesign(string(text))
}

// ReadDesign reads a design's JSON, or the name of an example. It does not check the rules. Its errors are
// [*games.Refusal] values about the field "rules".
func ReadDesign(text string) (Design, error) { return read(text, gameShelf) }

// ReadExperiment is [ReadDesign] for an experiment, which has examples of its own.
func ReadExperiment(text string) (Design, error) { return read(text, experimentShelf) }

func read(text string, examples shelf) (d Design, _ error) {
	if len(text) > 3*MaxFileBytes/2 { // UTF-16 grows by at most that much
		return d, tooLongError(len(text))
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if !strings.HasPrefix(text, "{") {
		return examples.find(text)
	}
	refuse := func(format string, args ...any) (Design, error) {
		return Design{}, games.Refuse("rules", "This design cannot be read: "+format, args...)
	}
	if tokens := json.NewDecoder(strings.NewReader(text)); json.Valid([]byte(text)) {
		tokens.UseNumber()
		if _, err := checkFields(tokens, "", ""); err != nil {
			return refuse("%v.", err)
		}
	}
	err := decodeStrictly([]byte(text), &d)
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return refuse("%q has the wrong kind of value.", wrongType.Field)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		const reason = "on line %d, %.80s. Look for a missing or extra comma, bracket or straight quotation mark."
		return refuse(reason, line, syntax)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return refuse("it stops in the middle. Its link or file has been cut short.")
	}
	if err != nil {
		return refuse("%.80s. Its link or file may have a misspelt name, or be cut short.",
			strings.TrimPrefix(err.Error(), "json: "))
	}
	return d, nil
}

// decodeStrictly refuses unknown fields, because a misspelt one would silently change the game.
func decodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if decoder.InputOffset() < int64(len(data)) {
		return errors.New("there is more text after its last bracket")
	}
	return nil
}

// checkFields reads one value of some valid JSON, and refuses what decoding would pass over in silence: a field that is
// unknown, repeated or null, or that means nothing where it stands. place says where the value is, as in "draws 2, faces
// 1", and kind is the name of its field. It returns the value's first token.
func checkFields(tokens *json.Decoder, place, kind string) (first json.Token, err error) {
	first, _ = tokens.Token() // the text is valid
	switch first {
	case nil:
		// An unfinished design may have no list yet, and gets a message about that when it is checked.
		if place != "draws" && place != "prizes" {
			return nil, fmt.Errorf("%s is null. Give it a value, or leave it out", place)
		}
	case json.Delim('['):
		if strings.Count(place, " ") > 20 {
			return nil, fmt.Errorf("%.40s has lists inside too many other lists", place)
		}
		for n := 1; tokens.More() && err == nil; n++ {
			_, err = checkFields(tokens, fmt.Sprint(place, " ", n), kind)
		}
		_, _ = tokens.Token()
	case json.Delim('{'):
		err = checkObject(tokens, place, kind)
		_, _ = tokens.Token()
	}
	return first, err
}

// fieldsOf names the fields of the objects in each field.
var fieldsOf = map[string]string{
	"":          "name story teaches standards price draws until events record questions prizes",
	"draws":     "from times sides faces replace cases",
	"cases":     "after from times sides faces replace",
	"faces":     "face count tags",
	"events":    "name if on of is faces events",
	"prizes":    "pay if on of is faces events",
	"record":    "measure on of",
	"questions": "ask of given and in is text choices answer",
}

func checkObject(tokens *json.Decoder, place, kind string) (err error) {
	placeOf := func(field string) string { return strings.TrimPrefix(place+", "+field, ", ") }
	values := map[string]json.Token{}
	for tokens.More() {
		name, _ := tokens.Token()
		field := strings.ToLower(strings.ToUpper(name.(string))) // decoding ignores case too
		if known := fieldsOf[kind]; !slices.Contains(strings.Fields(known), field) {
			return fmt.Errorf("%s is not a field that %s can have. The fields there are: %s", games.Quote(field),
				cmp.Or(place, "the top level"), cmp.Or(strings.ReplaceAll(known, " ", ", "), "none"))
		}
		if _, isRepeated := values[field]; isRepeated {
			return fmt.Errorf("%s is given twice. Keep only one", placeOf(field))
		}
		if values[field], err = checkFields(tokens, placeOf(field), field); err != nil {
			return err
		}
	}
	from, isDraw := values["from"].(string)
	test, isPrize := values["if"].(string)
	draw, test := Draw{From: games.Normalize(from)}, games.Normalize(test)
	for _, rule := range []struct {
		field, takenBy string
		isMeaningless  bool
	}{
		{"replace", "a bag or a deck", isDraw && !draw.CanRunOut()},
		{"sides", "a die", isDraw && draw.From != Die},
		{"faces", "a wheel, a reel or a bag", isDraw && !draw.HasFaceList()},
		{"faces", "the test order", isPrize && test != Order},
		{"of", "the test count or run", isPrize && test != Count && test != Run},
		{"on", "a measure or an order", isPrize && slices.Contains(Joins(), test)},
		{"events", "the test all, any or none", isPrize && !slices.Contains(Joins(), test)},
		{"is", "a test that compares a number", isPrize && test == Order},
	} {
		if _, isGiven := values[rule.field]; isGiven && rule.isMeaningless {
			return fmt.Errorf("%s means nothing with %s. Only %s takes it",
				placeOf(rule.field), games.Quote(from+test), rule.takenBy)
		}
	}
	return nil
}
