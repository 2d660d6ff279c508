package templates

import (
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games/catalog"
)

// A Room is a class's terms and the stage that it has reached.
type Room struct {
	Code   string
	Game   catalog.Game
	Rules  string
	Amount int
	Cap    int
	Stage  string
	Stages []string // the whole lesson, in order
}

func (r Room) gameName() string {
	if len(r.Game.RuleSets()) > 1 {
		return capital(r.Game.Name()) + " (" + r.Rules + ")"
	}
	return capital(r.Game.Name())
}

func (r Room) terms() string {
	text := r.gameName() + ", " + counted(r.Amount, "token") + " each"
	if r.Cap > 0 {
		text += ", " + counted(r.Cap, "round")
	}
	return text
}

func (r Room) teachPath() string { return "/teach/rooms/" + r.Code }

// stageAt returns the stage that lies some steps from the current one.
func (r Room) stageAt(steps int) (stage string, exists bool) {
	if at := slices.Index(r.Stages, r.Stage) + steps; at >= 0 && at < len(r.Stages) {
		return r.Stages[at], true
	}
	return "", false
}

// stageWords has, for each stage, the board's heading and a cue for the teacher.
var stageWords = map[string]struct{ heading, cue string }{
	"join":    {"Join the game", "Put the board on the projector. Students scan its code or type the address."},
	"predict": {"Will you be ahead at the end?", "Each student answers on their phone. Explain the rules while they do."},
	"play":    {"Place your bets", "Bets are open. The house edge stays hidden until Reveal."},
	"look":    {"What happened?", "Play is paused. Ask whether those who are ahead were skilful or lucky."},
	"reveal":  {"What do the odds say?", "Build the expected value row by row, then compare it with the class."},
	"forward": {"What if we kept playing?", "A simulation repeats each student’s last bet. Balances do not change."},
	"closed":  {"How the class did", "The room is closed and open games have been rolled to their end. Download the results."},
}

// A Way is how students get to a room. It is empty when they cannot.
type Way struct {
	Origin string // such as http://192.168.1.20:8080
	QR     [][]bool
}

func (w Way) host() string { return strings.TrimPrefix(w.Origin, "http://") }

func (w Way) qrBox() string { return "0 0 " + strconv.Itoa(len(w.QR)) + " " + strconv.Itoa(len(w.QR)) }

func (w Way) qrPath() string {
	var path strings.Builder
	for y, row := range w.QR {
		for x, dark := range row {
			if dark {
				path.WriteString("M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h1v1h-1z")
			}
		}
	}
	return path.String()
}
