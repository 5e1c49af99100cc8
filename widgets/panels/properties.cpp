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

class CameraKeyPanel : public Panel {
public:
    explicit CameraKeyPanel(Selection& selection) : Panel(selection.document(), ShowPart::Settings)
    {
        addForm(makeCameraKeyForm(selection));
        onChange(selection, Selection::Part::CameraKey, this, [this] { refreshInSight(); });
    }
};

class MarkerPanel : public Panel {
public:
    MarkerPanel(Selection& selection, QAction* anotherTake) : Panel(selection.document(), ShowPart::Markers)
    {
        addForm(makeMarkerForm(selection));
        add(makeButtonGrid({anotherTake}, 1));
        onChange(selection, Selection::Part::Marker, this, [this] { refreshInSight(); });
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
                       QAction* anotherTake)
    : m_selection(selection), m_site(site),
      m_panels{{Subject::Show, new ShowPanel(selection.document())},
               {Subject::Cues, cuePanel},
               {Subject::Song, songPanel},
               {Subject::CameraKey, new CameraKeyPanel(selection)},
               {Subject::Marker, new MarkerPanel(selection, anotherTake)},
               {Subject::Site, new SitePanel(selection, site)}}
{
    for (const auto& [subject, panel] : m_panels)
        addWidget(panel);
    connect(&selection, &Selection::picked, this, [this](Selection::Part part) {
        turnTo(part == Selection::Part::Song        ? Subject::Song
               : part == Selection::Part::CameraKey ? Subject::CameraKey
               : part == Selection::Part::Marker    ? Subject::Marker
                                                    : Subject::Cues);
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
