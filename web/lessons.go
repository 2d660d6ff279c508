package web

import (
	"github.com/longrun-casino/casino/templates/lessons/fairview"
	"github.com/longrun-casino/casino/templates/lessons/longrunview"
	"github.com/longrun-casino/casino/templates/lessons/ruinview"
	"github.com/longrun-casino/casino/templates/lessons/spreadview"
	"github.com/longrun-casino/casino/templates/rooms"
)

// lessonViews is the one list of the site's lessons. The first is the default.
//
// The order is also that of the lessons' own columns in the file of students, so a new lesson goes at the end.
func lessonViews() []*rooms.LessonView {
	return []*rooms.LessonView{
		longrunview.View(),
		spreadview.View(),
		ruinview.View(),
		fairview.View(),
	}
}
