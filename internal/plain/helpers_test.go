package plain

import (
	"io"
	"slices"
	"strings"
	"testing"

	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
)

const opening = "new player=zerg seed=7 planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4\n"

func ran(t testing.TB, text string) *script.Session {
	t.Helper()
	s := &script.Session{}
	if err := s.Run("test.inv", strings.NewReader(text), script.Text(io.Discard)); err != nil {
		t.Fatal(err)
	}
	return s
}

func answer(s *script.Session, line string) string {
	entries, err := s.Exec(line)
	if err != nil {
		return err.Error()
	}
	return strings.Join(narrate.Aloud(entries), "\n")
}

func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("want %q next in\n%s", part, text)
		}
	}
}

func readsFiles(text string) bool {
	return slices.ContainsFunc(strings.Split(text, "\n"), func(text string) bool {
		line, _ := notation.Cut(text)
		return slices.Contains(line.Words, "new") && strings.ContainsAny(text, `/\`)
	})
}
