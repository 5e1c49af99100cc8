#pragma once

#include "app/state/editor_state.h"
#include "core/compose/compose.h"

#include <QAction>

namespace kamuro {

/// Asks what kind of draft is wanted, and composes it as one step.
class ComposeAction : public QAction {
    Q_OBJECT

public:
    ComposeAction(EditorState& state, QWidget* window);

    /// Composes the section of the selected marker again, or else that of the playhead.
    QAction* anotherTake() const { return m_anotherTake; }

private:
    enum class Source : std::uint8_t { BuiltIn, Favourites, Library, Show };
    struct Options {
        double intensity = 0.5;
        Colorway colorway = Colorway::Varied;
        Source source = Source::BuiltIn;
        Palette palette{{0xff002f}, {0xffc070}, {0xf0f4ff}};
        bool keepsOwnCues = true;
        bool hasCues = false;
        bool inRange = true;
        bool hasRange = false;
        int mostShells = 0;
        double budget = 0;
    };

    static const Fields<Options>& optionFields();
    QList<PresetRef> presets() const;
    void compose();
    const Marker* sectionToTake() const;
    /// `choices` need only have the range or the section.
    void run(const QString& label, ComposeOptions choices);

    EditorState& m_state;
    QWidget* m_window;
    QAction* m_anotherTake;
    Options m_options;
};

} // namespace kamuro
