#include "widgets/browsers/preset_browser.h"

#include "core/describe/vocabulary.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/text/shown_name.h"
#include "widgets/browsers/describer.h"
#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>

#include <algorithm>

namespace kamuro {
namespace {

constexpr int packRole = Qt::UserRole + 1;
/// The filter's choices that are not a Category.
constexpr int anyCategory = -1;
constexpr int favouritesOnly = -2;
/// The pack is the one that the choice names.
constexpr int onePack = -3;

} // namespace

PresetBrowser::PresetBrowser(PresetEditor& presetEditor, Library& library, Favourites& favourites)
    : m_presetEditor(presetEditor), m_library(library), m_favourites(favourites), m_tabs(new QTabBar),
      m_search(new QLineEdit), m_category(new QComboBox), m_grid(new PresetGrid(m_favourites)),
      m_buttons(new QHBoxLayout)
{
    m_tabs->setObjectName("shelves");
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const auto& [shelf, title] : {std::pair{Shelf::BuiltIn, tr("Built-in")},
                                       {Shelf::Library, tr("My library")},
                                       {Shelf::Show, tr("This show")}})
        m_tabs->setTabData(m_tabs->addTab(title), static_cast<int>(shelf));
    m_search->setObjectName("presetSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search presets"));
    m_search->setClearButtonEnabled(true);

    m_category->setObjectName("presetCategory");
    m_category->setAccessibleName(tr("Category"));
    m_category->addItem(tr("All"), anyCategory);
    m_category->addItem(tr("Favourites"), favouritesOnly);
    for (const kind::Choice::Option& option : categories().options)
        m_category->addItem(fieldText(option.label), option.value);
    m_category->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_category->view()->setMinimumWidth(m_category->view()->sizeHintForColumn(0) + 20);
    filterFieldKeys(m_category);

    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(6, 6, 6, 6);
    filters->setSpacing(4);
    filters->addWidget(m_search, 1);
    filters->addWidget(m_category, 1);
    m_buttons->setContentsMargins(4, 3, 4, 3);
    m_buttons->setSpacing(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs);
    column->addLayout(filters);
    column->addWidget(m_grid);
    auto* describer = new Describer;
    connect(describer, &Describer::described, &presetEditor, &PresetEditor::choosePreset);
    connect(describer, &Describer::described, this, &PresetBrowser::opened);
    connect(describer, &Describer::confirmed, this, [this](const PresetRef& preset) {
        if (!m_presetEditor.presetIsInShow() || !isCopyOf(*m_presetEditor.preset(), *preset))
            m_presetEditor.addPreset(tr("Describe a preset"), *preset);
    });
    column->addWidget(describer);
    column->addLayout(m_buttons);

    connect(m_grid, &PresetGrid::picked, &presetEditor, &PresetEditor::choosePreset);
    connect(m_grid, &PresetGrid::opened, this, &PresetBrowser::opened);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PresetBrowser::selectionChanged);

    connect(m_search, &QLineEdit::textChanged, this, &PresetBrowser::refresh);
    connect(m_category, &QComboBox::currentIndexChanged, this, &PresetBrowser::refresh);
    connect(m_search, &QLineEdit::textChanged, m_grid, &PresetGrid::scrollToTop);
    connect(m_category, &QComboBox::currentIndexChanged, m_grid, &PresetGrid::scrollToTop);
    connect(&m_favourites, &Favourites::changed, this, &PresetBrowser::refresh);
    onChange(presetEditor, PresetEditor::Part::Preset, this, [this] { refresh(); });
    onChange(presetEditor.document(), ShowPart::Presets, this, [this] { refresh(); });
    connect(&library, &Library::changed, this, &PresetBrowser::listPacks);
    connect(m_tabs, &QTabBar::currentChanged, this, &PresetBrowser::listPacks);
    refresh();
}

PresetBrowser::Shelf PresetBrowser::shelf() const
{
    return static_cast<Shelf>(m_tabs->tabData(m_tabs->currentIndex()).toInt());
}

void PresetBrowser::setShelf(Shelf shelf)
{
    m_search->clear();
    m_category->setCurrentIndex(0);
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        if (m_tabs->tabData(tab) == static_cast<int>(shelf))
            m_tabs->setCurrentIndex(tab);
    }
}

void PresetBrowser::offer(const QList<QAction*>& buttons, const QList<QAction*>& menu)
{
    for (QAction* action : buttons) {
        QToolButton* button = makeButton(action, "flat");
        button->setToolButtonStyle(action == buttons.first() ? Qt::ToolButtonTextBesideIcon
                                                             : Qt::ToolButtonTextOnly);
        m_buttons->addWidget(button);
    }
    m_buttons->addStretch();
    m_buttons->addWidget(makeMenuButton(makeAction(this, "presetMenu", tr("More commands"), "menu"), menu));
    m_grid->addActions(menu);
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void PresetBrowser::listPacks()
{
    QStringList packs;
    for (const PresetRef& preset : shelf() == Shelf::Library ? m_library.presets() : QList<PresetRef>())
        packs.append(preset->pack);
    packs.removeDuplicates();
    packs.removeAll(QString());
    packs.sort(Qt::CaseInsensitive);

    const QSignalBlocker quiet(m_category);
    const QString chosen = m_category->currentText();
    while (m_category->findData(onePack) >= 0)
        m_category->removeItem(m_category->findData(onePack));
    int row = m_category->findData(favouritesOnly);
    for (const QString& pack : std::as_const(packs)) {
        m_category->insertItem(++row, tr("Pack: %1").arg(pack), onePack);
        m_category->setItemData(row, pack, packRole);
    }
    m_category->setCurrentIndex(std::max(0, m_category->findText(chosen)));
    refresh();
}

bool PresetBrowser::passesFilters(const Preset& preset) const
{
    const int filter = m_category->currentData().toInt();
    if (filter == onePack          ? preset.pack != m_category->currentData(packRole).toString()
        : filter == favouritesOnly ? !m_favourites.has(preset)
                                   : filter != anyCategory && filter != static_cast<int>(preset.category))
        return false;
    if (m_search->text().isEmpty())
        return true;
    const QString name = searchWordsOf(preset);
    return std::ranges::all_of(nameKey(m_search->text()).split(u' '),
                               [&](const QString& word) { return name.contains(word); });
}

void PresetBrowser::refresh()
{
    QList<PresetRef> presets = builtInPresets();
    QString whenEmpty;
    if (shelf() == Shelf::Library) {
        presets = m_library.presets();
        whenEmpty = tr("Your library is empty.\n\nDesign a preset and choose “Save to library”, or import a "
                       ".kpreset file.");
    } else if (shelf() == Shelf::Show) {
        presets = m_presetEditor.document().show().presets;
        whenEmpty = tr("Presets that you place or edit are copied here, and saved with the show.");
    }
    if (!presets.isEmpty())
        whenEmpty = tr("No preset matches.");
    presets.removeIf([this](const PresetRef& preset) { return !passesFilters(*preset); });
    m_grid->setPresets(presets, whenEmpty);

    // A library preset is highlighted only while the current preset is an unchanged copy of it.
    const PresetRef current = m_presetEditor.preset();
    const auto shown = std::ranges::find_if(presets, [&](const PresetRef& preset) {
        return shelf() == Shelf::Show ? preset->id == current->id : isCopyOf(*current, *preset);
    });
    m_grid->highlight(shown != presets.end() ? *shown : nullptr);
    emit selectionChanged();
}

} // namespace kamuro
