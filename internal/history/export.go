package history

import (
	"errors"
	"slices"
)

// Export is a script that reaches the position with nothing left to the seed.
func (h *History) Export() ([]string, error) {
	var steps []*step
	for s := h.head(); s != nil; s = s.parent {
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	lines := []string{h.Game.Opening().Text(h.Game)}
	if steps[0].id > 1 {
		at, position, err := h.firstCalm(steps)
		if err != nil {
			return nil, err
		}
		lines, steps = slices.Concat(lines, []string{"# The save has lost the steps before this position."}, position), steps[at:]
	}
	for _, s := range steps[1:] {
		if err := s.read(); err != nil {
			return nil, err
		}
		lines = append(lines, s.Exact)
	}
	return lines, nil
}

// firstCalm is the first of some steps that `set` lines can reach, with those lines.
func (h *History) firstCalm(steps []*step) (int, []string, error) {
	for i, s := range steps {
		if g, err := h.gameAt(s); err == nil && !g.Battle.Open && !g.Over() {
			return i, g.Show(), nil
		}
	}
	return 0, nil, errors.New("the save has lost the steps that led here; finish the battle or `undo`, and export it then")
}
