package model

import "time"

// Terms are what every student in a room plays by.
type Terms struct {
	Amount int
	Cap    int // each student's rounds; 0 for no cap
}

// A Room is one class at one game, and the stage that it has reached.
type Room struct {
	Terms
	Code    string
	RuleSet RuleSet
	Lesson  *Lesson
	Stage   Stage
	Opened  time.Time
}

// Cue is what the current stage says.
func (r Room) Cue() Cue { return r.Lesson.Script[r.Stage] }

// A Seat is a student's place in a room.
type Seat struct {
	Number     int
	Name       string
	Player     Player // owns the seat's rounds
	Browser    Player // holds the seat
	Simulated  bool
	Removed    bool
	Prediction string // yes, no, or empty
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
	Started         bool // has made a spin or a roll
	Finished        bool // has no more rounds to play
}

// A Class is a room's students at one instant. Removed ones are on the roster, and in nothing else.
type Class struct {
	Room
	Totals
	Version  int64 // changes whenever any figure does
	Roster   []Student
	Students []Student

	Simulated, Answered, Started, Finished int // counts of students
	OpenGames, Riding                      int
	Rehearsing                             bool
}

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
	Games      []Game
	Rooms      []Room
	RuleSet    RuleSet // that the form or a link names
	Form       Form
}

// Controls are the teacher's page for one room.
type Controls struct {
	Class
	Connection Connection
	Form       Form
}

// A Board is what every scene on the projector has.
type Board struct {
	Class
	Origin string   // how students get to the room; empty when they cannot
	QR     [][]bool // before play starts
}

// A Phone is one student's page.
type Phone struct {
	Room
	Student Student
	Table   *Table
	Version string // changes when the page must be redrawn
}
