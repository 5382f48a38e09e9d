package plan

import (
	"slices"
	"testing"

	"invader/internal/board"
)

func walk(budget Budget, proposals ...Proposal[string]) (taken []string, verdicts []Verdict) {
	var l List[string]
	for _, p := range proposals {
		l.Add(p)
	}
	for p := l.Next(&budget); p != nil; p = l.Next(&budget) {
		taken = append(taken, p.What)
	}
	for _, p := range l.Items() {
		verdicts = append(verdicts, p.Verdict)
	}
	return taken, verdicts
}

func TestTheBetterOfTwoConflictingProposalsIsTaken(t *testing.T) {
	taken, verdicts := walk(Budget{},
		Proposal[string]{What: "worse", Score: 2, Claims: Claims{1, 0, 1}},
		Proposal[string]{What: "apart", Score: 1, Claims: Claims{1}},
		Proposal[string]{What: "unwanted"},
		Proposal[string]{What: "better", Score: 3, Claims: Claims{0, 0, 1}},
	)
	if !slices.Equal(taken, []string{"better", "apart"}) || !slices.Equal(verdicts, []Verdict{Taken, Conflict, Taken}) {
		t.Errorf("took %v, with verdicts %v", taken, verdicts)
	}
}

func TestSavingBlocksOnlyWhatWouldSpendTheSameFunds(t *testing.T) {
	taken, verdicts := walk(Budget{3, 1},
		Proposal[string]{What: "costly", Score: 4, Cost: board.Cost{5}},
		Proposal[string]{What: "cheap", Score: 3, Cost: board.Cost{1}},
		Proposal[string]{What: "other funds", Score: 2, Cost: board.Cost{0, 1}},
		Proposal[string]{What: "free", Score: 1},
	)
	if !slices.Equal(taken, []string{"other funds", "free"}) ||
		!slices.Equal(verdicts, []Verdict{Saving, Saving, Taken, Taken}) {
		t.Errorf("took %v, with verdicts %v", taken, verdicts)
	}
}
