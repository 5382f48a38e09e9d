package main

import (
	"strings"
	"testing"
)

func TestOnlyTheNamedSectionIsRewritten(t *testing.T) {
	const page = "<!-- generated a -->\nold\n<!-- end -->\nkept\n<!-- generated b -->\nold\n<!-- end -->\n"
	got, err := withSection(page, "b", "new\n")
	if want := strings.TrimSuffix(page, "old\n<!-- end -->\n") + "\nnew\n\n<!-- end -->\n"; err != nil || got != want {
		t.Errorf("the page is %q: %v", got, err)
	}
	if _, err := withSection(page, "c", "new\n"); err == nil {
		t.Error("a page with no such section is accepted")
	}
}
