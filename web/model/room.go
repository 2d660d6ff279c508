// Package model is the data of rooms.
package model

import (
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/ui"
)

// Terms are what every student in a room plays by.
type Terms struct {
	Amount int
	Cap    int // each student's rounds; 0 for no cap
	// Bet, if there is one, is the slip that everybody plays, and Versus takes its place at every other seat.
	Bet, Versus games.Slip
	MaxStake    int // for one round; 0 for none
	Goal        int // with one, students choose their stake on Bet, and stop there
	// OutsideOnly limits students to roulette's outside bets, such as red or a dozen.
	OutsideOnly bool
	// StandoutCount is used by the lesson on a fair wheel, which asks whether some pocket will come up this often.
	StandoutCount int
}

// Slips lists those that are fixed.
func (t Terms) Slips() []games.Slip {
	return []games.Slip{t.Bet, t.Versus}[:min(len(t.Bet), 1)+min(len(t.Versus), 1)]
}

// Group is the index of a seat's slip.
func (t Terms) Group(seat int) int { return seat % (1 + min(len(t.Versus), 1)) }

// SlipOf is a seat's slip, or nil if it bets freely.
func (t Terms) SlipOf(seat int) games.Slip { return [...]games.Slip{t.Bet, t.Versus}[t.Group(seat)] }

// A Room is one class at one game, and the stage that it has reached.
type Room struct {
	Terms
	Progress
	Code    string
	RuleSet catalog.RuleSet
	Lesson  *Lesson
	Opened  time.Time
}

// Cue is what the current stage says.
func (r Room) Cue() Cue {
	cue := r.Lesson.Script[r.Stage]
	if r.Stage == Predict && r.Lesson.Question != nil {
		cue.Heading = r.Lesson.Question(r.Terms)
	}
	return cue
}

// A RoomLink names a room that a class can be sent to. The zero value is no room.
type RoomLink struct{ Code, Title string }

// A Seat is a student's place in a room.
type Seat struct {
	Number     int
	Name       string
	Player     table.Player // owns the seat's rounds
	Browser    table.Player // holds the seat
	Simulated  bool
	Removed    bool
	Prediction string // yes, no, or empty
	Vote       string // the same, in the lesson's poll

	// Typing either code on another device moves the seat there. OwnCode is shown on the student's phone. TeacherCode
	// is made by the teacher, is empty until then, and expires at a Unix time in seconds.
	OwnCode, TeacherCode string
	TeacherCodeExpires   int64
}

// Totals sum up some rounds.
type Totals struct {
	Rounds, Wins int
	Staked, Net  int
	Expected     float64 // the sum of the expected nets of the slips
}

// A Student is a seat and how it has gone.
type Student struct {
	Seat
	Totals
	Step            int // the latest
	Balance, Riding int
	Started         bool   // has made a spin or a roll
	Finished        bool   // has no more rounds to play
	Reached         bool   // the goal
	TopDraw         string // the outcome that has come most often, and first got there
	TopCount        int
}

// A Class is a room's students at one instant. Removed ones are on the roster, and in nothing else.
type Class struct {
	Room
	Totals
	Version  int64 // changes whenever any figure does
	Roster   []Student
	Students []Student

	Simulated, Answered, Started, Finished, Reached int // counts of students
	Votes                                           Votes
	OpenGames, Riding                               int
	Rehearsing                                      bool
}

// Votes count the answers to a poll.
type Votes struct{ Yes, No int }

// A Connection is what the server knows of how phones reach it.
type Connection struct {
	Origin    string // such as http://192.168.1.20:8080; empty when no phone could
	Listening bool   // beyond this computer
	HasDoor   bool   // the teacher can change that from this page
	Reached   bool
	Addresses []Address // the one in use first
}

// An Address is one of this computer's addresses.
type Address struct{ IP, Interface string }

// A Teach is the teacher's front page.
type Teach struct {
	Connection Connection
	Cards      []LessonCard
	Rooms      []Room
	After      string // the closed room whose phones are to be offered the next lesson
	Copies     []OldCopy
	NewLink    string // the teacher's link, just after it has been replaced
}

// An OldCopy is a copy of the database that an upgrade or a restore left in the data folder.
type OldCopy struct {
	Name, Size      string
	Made            time.Time
	FollowsErasures bool // what is erased from the database is erased from this copy too
}

// A LessonCard opens a room.
type LessonCard struct {
	*Lesson
	Tables []catalog.RuleSet // that the lesson can be played at
	Chosen catalog.RuleSet
	Form   ui.Form
	// Forecast says how often the lesson will turn out as expected with the settings on the card.
	Forecast string
}

// Controls are the teacher's page for one room.
type Controls struct {
	Class
	Connection Connection
	Form       ui.Form
	Seed       *int
	Move       SeatMove
	Forecast   string   // how often the lesson turns out as expected with the room's settings
	NextRoom   RoomLink // where the class is sent once this room is closed
	OpenRooms  []Room   // the other rooms that it could be sent to
	// SecretSpoiled means that the rehearsal has shown the secret, and that a real device has played on that wheel.
	SecretSpoiled bool
}

// A SeatMove is the code that takes a student's seat to another device. It is empty when none is waiting.
type SeatMove struct{ Name, Code string }

// A Board is what every scene on the projector has.
type Board struct {
	Class
	Origin string   // how students get to the room; empty when they cannot
	QR     [][]bool // until play is over
}

// A Phone is one student's page.
type Phone struct {
	Room
	Student  Student
	Table    *tables.PageData
	Place    Place        // from Look on
	Biased   *BiasedValue // once the wheel has been revealed to be biased
	NextRoom RoomLink     // where the student is sent now that this room is closed
	Version  string       // changes when the page must be redrawn
}

// A BiasedValue is the expected value of one round of a bet on a biased wheel, beside its value on a fair one.
type BiasedValue struct{ Here, Fair float64 }
