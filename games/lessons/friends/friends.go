// Package friends describes a table for friends: a shared table with a host in place of a teacher, and nothing to learn.
package friends

import "github.com/longrun-casino/casino/games/lessons"

// Lesson describes the table.
func Lesson() *lessons.Lesson {
	play := lessons.PlayStage("Place your bets", "")
	play.ShowsAnswer = true
	end := lessons.Stage{Name: lessons.Closed, Title: "Ended", Heading: "The final standings"}
	end.ShowsAnswer, end.IsClosed = true, true
	return &lessons.Lesson{
		Name: "friends", Title: "A table for friends", Mode: lessons.Friends,
		Has:      lessons.CommonSettings{Table: true, Amount: true},
		Defaults: lessons.Defaults{Game: "roulette", Rules: "american", Amount: "100"},
		Stages:   lessons.Stages(play, end),
		NewPlan:  func(base lessons.Base) lessons.Plan { return &base },
	}
}
