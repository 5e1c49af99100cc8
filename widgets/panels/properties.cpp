#include "widgets/panels/properties.h"

#include "core/base/on_change.h"
#include "core/cues/cue_edits.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/selection_forms.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace kamuro {
namespace {

class ShowPanel : public Panel {
public:
    explicit ShowPanel(Document& document) : Panel(document, ShowPart::Settings)
    {
        QLabel* hint = makeLabel(
            Properties::tr("Select a cue, a song, a marker, a camera key or a position to edit it here."),
            "quiet");
        hint->setWordWrap(true);
        add(hint);
        addShowForm(&Show::settings, settingsFields(), Section::Show, Properties::tr("This show"));
        addShowForm(&Show::settings, settingsFields(), Section::Sound,
                    Properties::tr("Sound of the fireworks"));
    }
};

/// The form of one selected thing, and its commands.
class FormPanel : public Panel {
public:
    FormPanel(Selection& selection, SelectionPart part, FieldForm* form, const QList<QAction*>& commands = {})
        : Panel(selection.document(), ShowPart::Settings | ShowPart::Markers)
    {
        addForm(form);
        add(makeButtonGrid(commands, 1));
        onChange(selection, part, this, [this] { refreshInSight(); });
    }
};

class SitePanel : public Panel {
public:
    SitePanel(Selection& selection, SiteSelection& site)
        : Panel(site.document(), ShowPart::Site), m_site(site), m_positions(makePositionForm(site))
    {
        addForm(makeStructureForm(site));
        addForm(m_positions);
        addForm(makeGroupForm(site));
        add(makeButtonGrid(
            {whenTriggered(makeAction(this, "editItsCues", Properties::tr("Edit the cues from here")),
                           [&selection, &site] {
                               selection.selectCues(
                                   cuesWhere(selection.working().show(), [&](const Cue& cue) {
                                       return !cue.isBlock() &&
                                              site.positions().contains(cue.shot()->position);
                                   }));
                           })},
            1));
        connect(&site, &SiteSelection::changed, this, [this] { refreshInSight(); });
    }

protected:
    void refresh() override
    {
        const auto count = static_cast<int>(m_site.positions().size());
        m_positions->setHeading(
            count == 1 ? Properties::tr("Position: %1")
                             .arg(shownName(document().show().position(*m_site.positions().begin())->name))
                       : Properties::tr("%n selected position(s)", nullptr, count));
        Panel::refresh();
    }

private:
    SiteSelection& m_site;
    FieldForm* m_positions;
};

} // namespace

Properties::Properties(Selection& selection, SiteSelection& site, QWidget* cuePanel, QWidget* songPanel,
                       const QList<QAction*>& onMarker, const QList<QAction*>& onTitle)
    : m_selection(selection), m_site(site),
      m_panels{
          {Subject::Show, new ShowPanel(selection.document())},
          {Subject::Cues, cuePanel},
          {Subject::Song, songPanel},
          {Subject::CameraKey,
           new FormPanel(selection, SelectionPart::CameraKey, makeCameraKeyForm(selection))},
          {Subject::Marker,
           new FormPanel(selection, SelectionPart::Marker, makeMarkerForm(selection), onMarker)},
          {Subject::Title, new FormPanel(selection, SelectionPart::Title, makeTitleForm(selection), onTitle)},
          {Subject::Site, new SitePanel(selection, site)}}
{
    for (const auto& [subject, panel] : m_panels)
        addWidget(panel);
    connect(&selection, &Selection::picked, this, [this](SelectionPart part) {
        using enum SelectionPart;
        static const QMap<SelectionPart, Subject> subjects{{Song, Subject::Song},
                                                           {CameraKey, Subject::CameraKey},
                                                           {Marker, Subject::Marker},
                                                           {Title, Subject::Title}};
        turnTo(subjects.value(part, Subject::Cues));
    });
    connect(&site, &SiteSelection::picked, this, [this] { turnTo(Subject::Site); });
    connect(&selection.document(), &Document::replaced, this, [this] { turnTo(Subject::Show); });
    const auto keepUp = [this] { turnTo(m_subject); };
    connect(&selection, &Selection::changed, this, keepUp);
    connect(&site, &SiteSelection::changed, this, keepUp);
    turnTo(Subject::Show);
}

bool Properties::isSelected(Subject subject) const
{
    switch (subject) {
    case Subject::Cues:
        return !m_selection.cues().isEmpty();
    case Subject::Song:
        return m_selection.song() != nullptr;
    case Subject::CameraKey:
        return m_selection.cameraKey() != nullptr;
    case Subject::Marker:
        return m_selection.marker() != nullptr;
    case Subject::Title:
        return m_selection.title() != nullptr;
    case Subject::Site:
        return !m_site.positions().isEmpty() || m_site.structure() != nullptr;
    case Subject::Show:
        break;
    }
    return false;
}

void Properties::turnTo(Subject subject)
{
    m_subject = subject;
    setCurrentWidget(m_panels.at(isSelected(subject)         ? subject
                                 : isSelected(Subject::Cues) ? Subject::Cues
                                                             : Subject::Show));
}

} // namespace kamuro
