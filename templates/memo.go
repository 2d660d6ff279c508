package templates

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/a-h/templ"
)

// A memo keeps the HTML of a part that depends on its key alone. Most of a
// bet's reply is such parts, and templ would format every value in them again.
type memo[K comparable] struct {
	mu   sync.RWMutex
	html map[K]string
}

// memoSize bounds a memo, which starts again when it is full.
const memoSize = 2048

// of renders its children the first time that it meets a key, and repeats them after that.
func (m *memo[K]) of(key K) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		children := templ.GetChildren(ctx)
		ctx = templ.ClearChildren(ctx)
		m.mu.RLock()
		html, known := m.html[key]
		m.mu.RUnlock()
		if !known {
			var text strings.Builder
			if err := children.Render(ctx, &text); err != nil {
				return err
			}
			html = text.String()
			m.keep(key, html)
		}
		_, err := io.WriteString(w, html)
		return err
	})
}

func (m *memo[K]) keep(key K, html string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.html == nil || len(m.html) == memoSize {
		m.html = map[K]string{}
	}
	m.html[key] = html
}

// A betKey is a bet, and the row of its pay table that is lit.
type betKey struct {
	game, rules string
	number, lit int
	inRoom      bool
}

type resultKey struct {
	game, rules, outcome string
	net                  int
}

var (
	payTables   memo[betKey]
	houseEdges  memo[betKey]
	resultChips memo[resultKey]
	xTicks      memo[axis]
	yTicks      memo[axis]
)
