package explain_test

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// openPage shows the page for a module in a headless browser.
func openPage(t *testing.T, source string) context.Context {
	t.Helper()
	browser, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("chromium is needed under CI: %v", err)
	} else if err != nil {
		t.Skip("skipping: chromium is not installed")
	}
	var page bytes.Buffer
	path := filepath.Join(t.TempDir(), "loops.html")
	if err := jobFor(t, source).WriteHTML(t.Context(), &page, reportOn(t, source)); err != nil {
		t.Fatal(err)
	} else if err := os.WriteFile(path, page.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it will not start as root otherwise
	}
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx, chromedp.Navigate("file://"+path)); err != nil {
		t.Fatal(err)
	}
	return ctx
}

func TestPage(t *testing.T) {
	const markup = "</script><img src=x>"
	directory, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	source := strings.NewReplacer("@length", `@"`+markup+`"`, `directory: "."`, `directory: "`+filepath.ToSlash(directory)+`"`).Replace(example(t))
	ctx := openPage(t, source)
	const places = `[...document.querySelectorAll("tr.loop td:first-child")].map(cell => cell.textContent).join()`
	follow(t, ctx, []step{
		{chromedp.Steps(), functions, "sum_of_squares,scale," + markup + ",main"},
		{chromedp.Steps(), `"" + document.images.length + document.querySelectorAll("#detail svg").length`, "01"},
		{chromedp.Click("#headings th:nth-child(2) button"), places + `.replace(/,.*,/, " to ")`, "loops.c:11scale to loops.c:6sum_of_squares"},
		{chromedp.Click("#headings th:nth-child(2) button"), places + `.replace(/,.*,/, " to ")`, "loops.c:6sum_of_squares to loops.c:11scale"},
		{chromedp.Click("#headings th:nth-child(1) button"), functions, "sum_of_squares,scale," + markup + ",main"},
		{chromedp.Click("#rows tr:nth-child(2)"), `document.querySelector("h2").textContent`, "sum_of_squares"},
		{chromedp.SendKeys("#filter", "run-time"), functions, "scale"},
		{chromedp.Click("#rows tr:nth-child(2)"), `document.querySelector("#detail .trips").textContent`, reportOn(t, source).Functions[1].Loops[0].Trips.Exact},
		{chromedp.Steps(), `document.querySelector(".here").textContent.trim()`, "11 ↻   for (int i = lo; i < hi; i++) out[i] = in[i] * factor;"},
		{chromedp.SendKeys("#detail select", "1"), `"" + (document.querySelectorAll(".added, .removed").length > 0)`, "true"},
		{chromedp.SendKeys("#filter", "?"), `document.querySelector("#nothing:not([hidden])").textContent`, "No loop matches the filter."},
	})
}

const functions = `[...document.querySelectorAll("tr.function")].map(row => row.textContent).join()`

// A step does something to the page, and asks what it then shows.
type step struct {
	action      chromedp.Action[chromedp.Void]
	query, want string
}

func follow(t *testing.T, ctx context.Context, steps []step) {
	t.Helper()
	for _, step := range steps {
		if err := chromedp.Do(ctx, step.action); err != nil {
			t.Fatalf("before %s: %v", step.query, err)
		}
		if got, err := chromedp.Run(ctx, chromedp.Evaluate[string](step.query)); err != nil || got != step.want {
			t.Errorf("%s is %q, %v; want %q", step.query, got, err, step.want)
		}
	}
}

func TestPageShowsWhatMatters(t *testing.T) {
	long := "a" + strings.Repeat("VeryLongName", 12)
	ctx := openPage(t, compile(t, `
void vector(int *a, int n) { for (int i = 0; i < n; i++) a[i] += i; }
float unrolled(float *a, int `+long+`) { float s = 0; for (int i = 0; i < `+long+`; i++) s += a[i]; return s; }
void flat(volatile int *a) { for (int i = 0; i < 3; i++) *a = i; }
void nest(volatile int *a, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) *a = j;
}`, "-g", "-x", "c", "-"))
	const (
		colours = `[...document.querySelectorAll("tr.loop td:last-child span")].map(span => span.className).join()`
		indents = `[...document.querySelectorAll("tr.loop td:first-child")].map(cell => parseFloat(getComputedStyle(cell).paddingLeft) > 16).join()`
		cut     = `[...document.querySelectorAll("body, nav, main, td, th, th button, li, dd")].filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.outerHTML).join()`
	)
	follow(t, ctx, []step{
		{chromedp.Steps(), colours, "good,held,faint,faint,held"},
		{chromedp.Steps(), indents, "false,false,false,false,true"},
		{chromedp.Steps(), `document.querySelector("#highlights b").textContent + document.querySelector("h2").textContent`, "nestnest"},
		{chromedp.Click("#highlights li:nth-child(2) button"), `document.querySelector("h2").textContent`, "unrolled"},
		{chromedp.EmulateViewport(1400, 900), cut, ""},
		{chromedp.EmulateViewport(1010, 900), cut, ""},
		{chromedp.EmulateViewport(620, 900), cut, ""},
		{chromedp.EmulateViewport(360, 700), cut, ""},
		{chromedp.Click("#missed"), functions, "unrolled,nest"},
		{chromedp.Steps(), colours, "held,faint,held"},
	})
}
