#include "widgets/panels/show_panel.h"

#include "widgets/controls.h"

namespace kamuro {

ShowPanel::ShowPanel(Workbench& bench, QAction* fitFrame) : Panel(bench)
{
    const Binding<ShowSettings> binding{[&bench] { return bench.show().settings; },
                                        [&bench](const QString& label, const auto& change) {
                                            Show next = bench.show();
                                            const Failure failure = change(next.settings);
                                            bench.document().apply(label,
                                                                   failure ? Result<Show>(*failure) : next);
                                        }};
    addForm(new FieldForm(bench.document(), settingsFields(), Section::Show, binding))
        ->setHeading(tr("Whole show"));
    add(makeButton(fitFrame, "button"));
}

} // namespace kamuro
