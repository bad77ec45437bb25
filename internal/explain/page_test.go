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
	const functions = `[...document.querySelectorAll("#rows td:nth-child(2)")].map(cell => cell.textContent).join()`
	for _, step := range []struct {
		action      chromedp.Action[chromedp.Void]
		query, want string
	}{
		{chromedp.Steps(), functions, "sum_of_squares,scale," + markup + ",main"},
		{chromedp.Steps(), `"" + document.images.length + document.querySelectorAll("#detail svg").length`, "02"},
		{chromedp.Click("#headings th:nth-child(2) button"), functions, markup + ",main,scale,sum_of_squares"},
		{chromedp.SendKeys("#filter", "run-time"), functions, "scale"},
		{chromedp.Click("#rows tr"), `document.querySelector("#detail dd").textContent`, "hi - lo if lo < hi, else 0"},
		{chromedp.Steps(), `document.querySelector(".here").textContent.trim()`, "11 ↻   for (int i = lo; i < hi; i++) out[i] = in[i] * factor;"},
		{chromedp.SendKeys("#detail select", "1"), `"" + (document.querySelectorAll(".added, .removed").length > 0)`, "true"},
	} {
		if err := chromedp.Do(ctx, step.action); err != nil {
			t.Fatal(err)
		}
		if got, err := chromedp.Run(ctx, chromedp.Evaluate[string](step.query)); err != nil || got != step.want {
			t.Errorf("%s is %q, %v; want %q", step.query, got, err, step.want)
		}
	}
}
